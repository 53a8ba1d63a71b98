/** Loaded early by pages with a calculator, so that Python starts while the page is drawn. */

import { start } from "./client.js";

start();
