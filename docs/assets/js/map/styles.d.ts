/** `css/map/` as text, since a saved picture needs it too. The build makes the script. */
export const STYLES: string;
