// Takes the manual's pictures of the page.
import { join } from "node:path";
import { example, launch, paste, ROOT, visit } from "./browser.js";

const browser = await launch();
for (const [locale, name] of [["en-GB", "page.png"], ["zh-CN", "page.zh.png"]]) {
  const page = await visit(await browser.newContext({ viewport: { width: 1280, height: 680 }, locale }));
  await paste(page, example("planes-not-negated"));
  await page.keyboard.press("Control+End");
  await page.check("#ghost");
  await page.waitForSelector('#triangle path[stroke="#3cdc5a"]');
  await page.screenshot({ path: join(ROOT, "docs/pictures", name) });
}
await browser.close();
