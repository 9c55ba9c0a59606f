// The real page in Chromium. It needs rasterlab.html, no-causes.html and bin/quick_check in $BUILD; see .ci/run.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { gunzipSync } from "node:zlib";
import { BUILD, example, launch, paste, ROOT, settled, visit } from "./browser.js";

const RIGHT = example("right-lecture");
const BEHIND = example("planes-not-negated");
const browser = await launch();
after(() => browser.close());

/** A test on a fresh profile, which fails if the page throws or asks for anything. */
function onPage(name, body, options = {}, file = undefined) {
  test(name, async () => {
    const context = await browser.newContext({ viewport: { width: 1366, height: 768 }, offline: true, ...options });
    const faults = [];
    context.on("weberror", (error) => faults.push(error.error().message));
    context.on("request", (request) => /^(file:.*\.html|blob:.*)$/.test(request.url()) || faults.push(request.url()));
    await body(await visit(context, file));
    await context.close();
    assert.deepEqual(faults, []);
  });
}

const check = (page, ...values) => page.evaluate((given) => window.rasterlab.check(...given), values);
const ids = (list) => list.map(({ id }) => id);
const marked = (page) => page.locator(".cm-lintRange").allTextContents();
const until = (page, selector, text) => page.locator(selector, { hasText: text }).first().waitFor();
const startingWith = (statements) => RIGHT.replace("{", `{ ${statements}`);

async function saved(page) {
  const [download] = await Promise.all([page.waitForEvent("download"), page.click("#save")]);
  return [download.suggestedFilename(), readFileSync(await download.path(), "utf8")];
}

async function drop(page, name, bytes) {
  const dataTransfer = await page.evaluateHandle(([fileName, encoded]) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([Uint8Array.from(atob(encoded), (letter) => letter.charCodeAt(0))], fileName));
    return transfer;
  }, [name, Buffer.from(bytes).toString("base64")]);
  await page.dispatchEvent(".cm-content", "drop", { dataTransfer });
  await until(page, "#notice", name);
  await settled(page);
}

/** Its SVG, once that is no longer `before`. */
async function nextPicture(page, before, id = "triangle") {
  const svg = await page.waitForFunction(([old, name]) => {
    const now = document.getElementById(name).innerHTML;
    return now !== old && now;
  }, [before, id]);
  return svg.jsonValue();
}
const ink = (svg, colour) => svg.match(new RegExp(`<path d="([^"]*)" stroke="${colour}"`))?.[1];

test("it is one file of less than 1.5 MB", () => {
  assert.ok(statSync(join(BUILD, "rasterlab.html")).size < 1_500_000);
});

onPage("it says of every answer what the same C++ says on this machine", async (page) => {
  const folder = join(ROOT, "tests/end_to_end/answers");
  const files = readdirSync(folder).map((name) => join(folder, name));
  const lines = execFileSync(join(BUILD, "bin/quick_check"), ["--search", ...files], { encoding: "utf8" }).trim().split("\n");
  assert.ok(files.length > 10);
  for (const [index, file] of files.entries()) {
    const { findings, causes, notes, unread } = JSON.parse(lines[index]);
    assert.deepEqual(await check(page, readFileSync(file, "utf8"), { hints: "fix" }), { findings, causes, notes, unread }, file);
  }
});

onPage("check gives no fix unasked, proves nothing, and refuses by line", async (page) => {
  const { findings, causes } = await check(page, BEHIND);
  assert.deepEqual(ids(findings), ["projection.upside_down", "projection.planes_behind_camera"]);
  assert.deepEqual(causes.map(({ id, lines, verified, fix }) => [id, lines, verified, fix]), [["planes_positive", [31], false, ""]]);
  const refused = await check(page, RIGHT.replace("result(1, 0) = sin(turn);", "result = result.transpose();"));
  assert.deepEqual([refused.findings, refused.unread.map(({ line }) => line)], [[], [13]]);
  await assert.rejects(check(page, 7), /takes a string/);
});

onPage("a learner goes from the starter through each step of hints to no mistake", async (page) => {
  assert.equal(await page.textContent("#summary"), "Next: Model matrix");
  await paste(page, BEHIND);
  assert.deepEqual(await marked(page), ["zNear", "zFar"]);
  assert.doesNotMatch(await page.innerText("body"), /-zNear|proven|score/i);
  await page.click("button.fix");
  assert.match(await page.innerText("pre.fix"), /n = -zNear, f = -zFar/);
  await page.selectOption("#hints", "cause");
  assert.deepEqual([await marked(page), await page.locator(".cause").count(), await page.locator(".quotation").count()], [[], 1, 0]);
  await page.selectOption("#hints", "finding");
  assert.equal(await page.locator(".cause, button.fix").count(), 0);
  await page.selectOption("#hints", "line");
  for (const left of [["zFar"], []]) {
    await page.click(".quotation button");
    await page.keyboard.type("-");
    await settled(page);
    assert.deepEqual(await marked(page), left);
  }
  assert.match(await page.textContent("#summary"), /^No mistake found in any/);
});

onPage("a line that is not read is marked, and the compiled check is named", async (page) => {
  await paste(page, RIGHT.replace("sin(turn);", "/* 𝛑 */ sin(trun);"));
  assert.deepEqual(await marked(page), ["trun"]);
  assert.match(await page.innerText("#report"), /trun is not declared[^]*Line 13[^]*rasterlab check/);
  await until(page, "#remarks", "last code that could be read");
});

onPage("what the code prints is shown for one call", async (page) => {
  await paste(page, RIGHT.replace("    return result;", '    std::cout << "turn " << turn << result.row(1);\n    return result;'));
  assert.match(await page.innerText("#report"), /get_model_matrix\(20\) prints[^]*turn = 0\.349066\nresult\.row\(1\) =\n +0\.342 +0\.9397 +0 +0/);
});

onPage("the triangle turns, about any axis, with the right picture behind it", async (page) => {
  const blank = await nextPicture(page, "");
  await paste(page, example("model-clockwise"));
  const still = await nextPicture(page, blank);
  await page.focus("#triangle");
  await page.keyboard.press("a");
  const turned = await nextPicture(page, still);
  assert.equal(await page.textContent("#call"), "get_model_matrix(10)");
  await page.check("#ghost");
  const withGhost = await nextPicture(page, turned);
  assert.ok(ink(withGhost, "#3cdc5a").length > ink(withGhost, "#ffffff").length / 2);
  // The rotation is right, so it hides nearly all of the right picture.
  await page.check("#any-axis");
  const aboutAxis = await nextPicture(page, withGhost);
  assert.equal(await page.textContent("#call"), "get_rotation((1, 1, 0), 10)");
  assert.ok((ink(aboutAxis, "#3cdc5a") ?? "").length < ink(aboutAxis, "#ffffff").length / 20);
  await page.fill("#axis-x", "0");
  await page.fill("#axis-y", "0");
  await until(page, "#remarks", "An axis needs");
});

onPage("the sliders move the squash view, and the planes never cross", async (page) => {
  await paste(page, RIGHT);
  await page.click(".tabs >> text=Squash");
  for (const [id, value] of [["fov", "90"], ["aspect", "2"], ["near", "10"]]) await page.fill(`#${id}`, value);
  await until(page, "#squash", "get_projection_matrix(90, 2, 10, 10.5)");
  const before = await page.innerHTML("#squash");
  await page.fill("#progress", "0.5");
  await nextPicture(page, before, "squash");
});

onPage("the code and the settings survive a reload, and the code can be saved", async (page) => {
  const code = `// 旋转\n${BEHIND}`;
  await paste(page, code);
  await page.click("#language");
  await page.click("#theme");
  await page.reload();
  await settled(page);
  assert.deepEqual(await saved(page), ["transforms.cpp", code]);
  assert.equal(await page.textContent("#summary"), "下一步：投影矩阵");
  assert.equal(await page.getAttribute("html", "data-theme"), "dark");
  await page.dblclick("#starter");
  await page.click("#notice button");
  assert.equal((await saved(page))[1], code);
  await page.click("#starter");
  await page.click("h1");
  await page.keyboard.press("Control+z");
  assert.equal((await saved(page))[1], code);
});

onPage("it opens what format 1 stored, and leaves a later format alone", async (page) => {
  const reloadWith = async (stored) => {
    await page.evaluate((text) => localStorage.setItem("rasterlab.assignment1", text), stored);
    await page.reload();
    await settled(page);
  };
  await reloadWith(JSON.stringify({ format: 1, code: RIGHT, language: "en", theme: "light", hints: "cause" }));
  assert.deepEqual([(await saved(page))[1], await page.inputValue("#hints")], [RIGHT, "cause"]);
  await reloadWith('{"format":2}');
  await paste(page, RIGHT);
  await until(page, "#notice", "not keeping your code");
  assert.equal(await page.evaluate(() => localStorage.getItem("rasterlab.assignment1")), '{"format":2}');
});

onPage("a file gives the same in every encoding, and one that cannot be opened loses nothing", async (page) => {
  // In GBK, the comment's last byte is a backslash.
  const code = BEHIND.replace("    const float n", "    // 绕轴旋轉誠\n    const float n");
  for (const encoding of ["UTF-8", "GBK", "UTF-16"]) {
    await page.click("#starter");
    await drop(page, `${encoding}.cpp`, execFileSync("iconv", ["-f", "UTF-8", "-t", encoding], { input: code.replaceAll("\n", "\r\n") }));
    assert.deepEqual([await marked(page), (await saved(page))[1]], [["zNear", "zFar"], code], encoding);
  }
  await drop(page, "big.cpp", RIGHT.padEnd((1 << 20) + 1));
  assert.match(await page.textContent("#notice"), /larger than 1 MiB/);
  await drop(page, "work.zip", "PK\x03\x04\0\0\0");
  assert.match(await page.textContent("#notice"), /not a text file/);
  assert.equal((await saved(page))[1], code);
});

onPage("no input hangs it", async (page) => {
  const doubling = Array.from({ length: 40 }, (_, i) => `#define M${i + 1} (M${i} + M${i})\n`).join("");
  const heavy = `float t = 0; for (int i = 0; i < 600; ++i) { Eigen::Matrix4f m; m << ${Array(16).fill(`(${Array(150).fill("sin(t)").join("+")})`)}; }`;
  for (const source of [startingWith("while (true) {}"), startingWith("(".repeat(100_000)), startingWith("a;".repeat(400_000)), "#if 1\n".repeat(150_000),
                        `#define M0 1\n${doubling}${startingWith("float t = M40;")}`, startingWith(heavy), RIGHT.padEnd((1 << 20) + 1), "", "\0\ud800"]) {
    const { findings, unread } = await check(page, source);
    assert.deepEqual([findings, unread.length > 0 || source.includes(heavy)], [[], true], source.slice(0, 200));
  }
  assert.deepEqual(await check(page, RIGHT.padEnd(1 << 20)), { findings: [], causes: [], notes: [], unread: [] });
});

onPage("typing goes on while a search runs, and its outdated causes are never shown", async (page) => {
  const padding = "for (int i = 0; i < 300; ++i) { zNear = zNear * 1; }";
  const hopeless = RIGHT.replace("const float n = -zNear", `${padding} const float n = 7 - zNear * zFar`).replace("2 / (n - f)", "3 * n * n + 5");
  await page.setInputFiles("#file", { name: "slow.cpp", mimeType: "text/plain", buffer: Buffer.from(hopeless) });
  await page.waitForSelector("#searching:visible");
  await paste(page, example("model-clockwise"));
  assert.equal(await page.textContent("#summary"), "Next: Model matrix");
  assert.equal(await page.locator(".cause").count(), 1);
});

onPage("the code and a file's name stay text", async (page) => {
  const markup = "<img id=injected src=x>";
  for (const code of [BEHIND.replace("f = zFar;", `f = zFar; // ${markup}`), `#include "${markup}.h"\n${RIGHT}`, startingWith(`std::cout << 1 /*${markup}*/ + 1;`)]) {
    await page.click("#starter");
    await drop(page, `${markup}.cpp`, code);
    assert.ok((await page.innerText("#report")).includes(markup));
    assert.equal(await page.locator("#injected").count(), 0);
  }
});

onPage("Tab reaches every control, and leaves the editor", async (page) => {
  await paste(page, BEHIND);
  await page.focus("#language");
  const reached = new Set();
  for (let presses = 0; presses < 30; ++presses) {
    reached.add(await page.evaluate(() => document.activeElement.id || document.activeElement.className));
    await page.keyboard.press("Tab");
  }
  const due = ["theme", "open", "save", "starter", "hints", "link", "fix", "shows-triangle", "turn-left", "triangle", "fov", "progress", "ghost", "any-axis"];
  assert.deepEqual(due.filter((name) => !reached.has(name)), []);
});

for (const locale of ["en-GB", "zh-CN"]) {
  onPage(`nothing is wider than a phone, in ${locale}`, async (page) => {
    await paste(page, BEHIND);
    await page.click("button.fix");
    await page.check("#any-axis");
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320);
    assert.equal(/[一-鿿]/.test(await page.innerText("#report")), locale === "zh-CN");
  }, { viewport: { width: 320, height: 640 }, locale });
}

onPage("a page without causes has the findings, and none of the search", async (page) => {
  const { findings, causes } = await check(page, BEHIND, { hints: "fix" });
  assert.deepEqual([findings.length, causes], [2, []]);
  const holdsSearch = (file) => {
    const wasm = gunzipSync(Buffer.from(readFileSync(join(BUILD, file), "utf8").match(/"(H4sI[^"]+)"/)[1], "base64"));
    return ["cross_matrix", "half_height", "planes_positive"].filter((word) => wasm.includes(word)).length;
  };
  assert.deepEqual([holdsSearch("rasterlab.html"), holdsSearch("no-causes.html")], [3, 0]);
}, {}, "no-causes.html");
