/** The build writes `files.js`: where each of Python's files is, and its size. */
declare const files: Record<string, { url: string; bytes: number }>;
export default files;
