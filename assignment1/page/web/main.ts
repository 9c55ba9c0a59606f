// Joins the editor, the check, the verdict and the pictures.
import starterFile from "../../instructor/starter.cpp";
import header from "../../transforms.hpp";
import { check, follow } from "./checking";
import { Editor } from "./editor";
import { button, byId } from "./elements";
import type { Reports } from "./engine";
import { acceptFiles, saveAsFile } from "./files";
import { recall, remember, type Memory } from "./memory";
import { Stage } from "./stage";
import { reportView, summaryOf } from "./verdict";
import { say, translatePage, type Language, type Word } from "./words";

// Its first line speaks of the handout's files.
const starter = starterFile.slice(starterFile.indexOf("\n") + 1);
const memory = recall();
let language: Language = memory.language ?? (navigator.language.startsWith("zh") ? "zh" : "en");
let hasJustOpened = false;
let reports: Reports | undefined;

const hintChooser = byId<HTMLSelectElement>("hints");
const hints = (): NonNullable<Memory["hints"]> => hintChooser.value as NonNullable<Memory["hints"]>;
const stage = new Stage();
const editor = new Editor(byId("editor"), memory.code ?? starter, () => {
  hasJustOpened = false;
  notify(remember({ code: editor.code }) ? "howToBegin" : "notKept");
  checkAgain();
});

function checkAgain(): void {
  byId("report").setAttribute("aria-busy", "true");
  byId("report").dataset.outdated = "true";
  startCheck();
}

const startCheck = follow(
  () => ({ source: editor.code, language }),
  (latest, source, isSearching) => {
    // While the findings stay the same, their old causes stay up, so that typing does not make them blink.
    const findingsOf = (some?: Reports): string => JSON.stringify([some?.finding.findings, some?.printed]);
    if (!isSearching || findingsOf(latest) !== findingsOf(reports)) {
      reports = latest;
      showReport();
    }
    if (hasJustOpened && !isSearching) {
      hasJustOpened = false;
      editor.revealMarks();
    }
    byId("searching").hidden = !isSearching || hints() === "finding";
    delete byId("report").dataset.outdated;
    byId("report").setAttribute("aria-busy", String(isSearching));
    stage.show(latest.finding.unread.length > 0 ? undefined : source, language);
  },
);

function showReport(): void {
  if (!reports) return;
  const { text, state } = summaryOf(reports[hints()], language);
  const summary = byId("summary");
  summary.className = state;
  if (summary.textContent !== text) summary.textContent = text;
  byId("report").replaceChildren(...reportView(reports, hints(), { language, goTo: (line, column) => editor.goTo(line, column) }));
  editor.mark(reports[hints()]);
}

function notify(word: Word, value = ""): void {
  const notice = byId("notice");
  notice.className = word === "howToBegin" || word === "opened" || word === "started" ? "" : "refusal";
  if (notice.textContent !== say(word, language, value)) notice.textContent = say(word, language, value);
}

function replaceCode(code: string, word: Word, name = ""): void {
  // So that a double click leaves the first one's Undo in place.
  if (code === editor.code) return;
  editor.replace(code);
  hasJustOpened = true;
  if (byId("notice").className === "") notify(word, name);
  byId("notice").append(" ", button("link", say("undo", language), () => editor.undo()));
}

function useLanguage(): void {
  translatePage(language);
  notify("howToBegin");
  checkAgain();
}

byId("language").onclick = () => {
  language = language === "en" ? "zh" : "en";
  remember({ language });
  useLanguage();
};
byId("theme").onclick = () => {
  const theme = document.documentElement.dataset.theme === "dark" ? "light" : "dark";
  document.documentElement.dataset.theme = theme;
  remember({ theme });
};
hintChooser.onchange = () => {
  remember({ hints: hints() });
  showReport();
};
byId("starter").onclick = () => replaceCode(starter, "started");
byId("save").onclick = () => saveAsFile(editor.code);
addEventListener("keydown", (event) => {
  if (!event.ctrlKey && !event.metaKey) return;
  if (event.key === "s") {
    event.preventDefault();
    saveAsFile(editor.code);
  } else if (event.key === "z" && !event.defaultPrevented && !(event.target instanceof HTMLInputElement && event.target.type === "number")) {
    event.preventDefault();
    editor.undo();
  }
});
acceptFiles((code, name) => replaceCode(code, "opened", name), notify);

const systemIsDark = matchMedia("(prefers-color-scheme: dark)");
const useTheme = (): void => {
  document.documentElement.dataset.theme = recall().theme ?? (systemIsDark.matches ? "dark" : "light");
};
systemIsDark.onchange = useTheme;
useTheme();
hintChooser.value = (HAS_CAUSES && memory.hints) || "line";
byId("hint-choice").hidden = !HAS_CAUSES;
byId("header").textContent = header;
Object.assign(window, { rasterlab: { check } });
useLanguage();
