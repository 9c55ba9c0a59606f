// What the page's tests and its benchmark share.
import { existsSync, readFileSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

export const ROOT = resolve(import.meta.dirname, "../..");
export const BUILD = resolve(ROOT, process.env.BUILD ?? "build");

export const example = (name) => readFileSync(join(ROOT, "assignment1/instructor/examples", name, "transforms.cpp"), "utf8");

export function launch() {
  const executablePath = process.env.PATH.split(delimiter).map((folder) => join(folder, "chromium")).find(existsSync);
  return chromium.launch({ executablePath, args: ["--disable-background-networking"] });
}

/** Waits until the report is of the code as it now is, causes and all. */
export const settled = (page) => page.waitForSelector('#report[aria-busy="false"] li');

export async function visit(context, file = "rasterlab.html") {
  const page = await context.newPage();
  await page.goto(pathToFileURL(join(BUILD, file)).href);
  await settled(page);
  return page;
}

/** As if it were pasted over everything. */
export async function paste(page, code) {
  await page.click(".cm-content");
  await page.keyboard.press("Control+a");
  await page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    document.querySelector(".cm-content").dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, code);
  await settled(page);
}
