// For the benchmark: types into each file that is named, and prints the median seconds from a key to its verdict.
import { readFileSync } from "node:fs";
import { launch, paste, settled, visit } from "./browser.js";

const browser = await launch();
const page = await visit(browser);
await page.evaluate(() => {
  window.waits = [];
  let pressedAt;
  addEventListener("keydown", (event) => (pressedAt = event.timeStamp), true);
  new MutationObserver(() => {
    if (pressedAt && !document.getElementById("report").dataset.outdated) {
      window.waits.push(performance.now() - pressedAt);
      pressedAt = undefined;
    }
  }).observe(document.getElementById("report"), { attributes: true });
});
const waits = [];
for (const file of process.argv.slice(2)) {
  await paste(page, readFileSync(file, "utf8"));
  await page.evaluate(() => window.waits.splice(0));
  // After each of these the code is whole, so that it is judged and not merely refused.
  for (const key of "   \n ") {
    await page.keyboard.type(key);
    await settled(page);
  }
  waits.push(...(await page.evaluate(() => window.waits)));
}
await browser.close();
console.log(waits.sort((a, b) => a - b)[waits.length >> 1] / 1000);
