import { findBrowser } from '../../demo/find-browser';

/** Gets a browser once, before any test's time limit starts. */
export async function setup() {
  process.env.CHROME_PATH = await findBrowser();
}
