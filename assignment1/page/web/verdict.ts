// A report, as the panel beside the code shows it.
import { button, element } from "./elements";
import type { Hints, Printed, QuotedLine, Report, Reports, Section, Step } from "./engine";
import { say, type Language } from "./words";

export interface Showing {
  language: Language;
  goTo: (line: number, column?: number) => void;
}

/** One sentence, which a screen reader says too. */
export function summaryOf({ unread, steps }: Report, language: Language): { text: string; state: string } {
  const next = steps.find((step) => step.state !== "done");
  if (unread.length > 0) return { text: say("unread", language), state: "unread" };
  if (!next) return { text: say("allRight", language), state: "done" };
  if (next.is_bonus) return { text: say("requiredRight", language), state: "done" };
  return { text: say("next", language, next.title), state: next.state };
}

function linkTo(line: number, column: number, { language, goTo }: Showing): HTMLElement {
  return button("link", say("atLine", language, String(line)), () => goTo(line, column));
}

function quotation(line: QuotedLine, showing: Showing): HTMLElement {
  const pieces = line.pieces.map((piece, i) => (i % 2 ? element("mark", "", piece) : i ? piece : piece.trimStart()));
  return element("div", "quotation", linkTo(line.number, line.column, showing), element("code", "", ...pieces));
}

/** The fix is not in the page until the button is pressed. */
function fixOnRequest(fix: string[], language: Language): HTMLElement {
  const request = button("fix", say("showFix", language), () => {
    const shown = element("pre", "fix", ...fix.map((line) => element("div", line.startsWith("+") ? "added" : "", line)));
    shown.tabIndex = -1;
    request.replaceWith(shown);
    shown.focus();
  });
  return request;
}

function sectionView({ cause, findings }: Section, fix: string[], showing: Showing): HTMLElement {
  const view = element("div", "section");
  if (cause) {
    const isRepair = fix.length > 0;
    view.append(
      element("p", "cause", isRepair && element("span", "tag", say("likelyCause", showing.language)), cause.message),
      ...cause.lines.map((line) => quotation(line, showing)),
      element("p", "faint", cause.remarks),
      isRepair ? fixOnRequest(fix, showing.language) : "",
    );
  }
  for (const { title, line, details } of findings) {
    const rows = details.flatMap(({ label, value }) => [element("dt", "", label), element("dd", "", value)]);
    view.append(element("h4", "", title, " ", !cause && line > 0 && linkTo(line, 1, showing)), element("dl", "", ...rows));
  }
  return view;
}

function printedView({ call, values }: Printed, language: Language): HTMLElement | false {
  const lines = values.map(({ expression, value }) => `${expression} =${value.startsWith(" ") ? "\n" : " "}${value}`);
  return lines.length > 0 && element("div", "section", element("p", "faint", say("prints", language, call)), element("pre", "printed", lines.join("\n")));
}

function stepView(step: Step, withFixes: Step | undefined, printed: Printed | undefined, isNext: boolean, showing: Showing): HTMLElement {
  const { language } = showing;
  // A lower step of hints leaves out some causes, so a fix is found by what it is the fix of.
  const fixes = new Map<string, string[][]>();
  for (const { cause } of withFixes?.sections ?? []) {
    if (cause) fixes.set(cause.message, [...(fixes.get(cause.message) ?? []), cause.fix]);
  }
  return element(
    "li",
    `step ${step.state}`,
    element("h3", "", step.title + (step.is_bonus ? say("bonus", language) : ""), element("span", "state", say(step.state, language))),
    isNext && step.state === "to_do" && element("p", "", step.task),
    printed && printedView(printed, language),
    ...step.sections.map((one) => sectionView(one, fixes.get(one.cause?.message ?? "")?.shift() ?? [], showing)),
  );
}

export function reportView(reports: Reports, hints: Hints, showing: Showing): HTMLElement[] {
  const { unread, steps, notes } = reports[hints];
  if (unread.length > 0) {
    const lines = unread.map(({ quoted, reason }) =>
      element("li", "step unread", element("p", "", reason), quoted && quotation(quoted, showing)),
    );
    return [element("ul", "", ...lines), element("p", "faint", say("unreadAdvice", showing.language))];
  }
  const next = steps.find((step) => step.state !== "done");
  return [
    element("ol", "", ...steps.map((step, i) => stepView(step, reports.fix.steps[i], reports.printed[i], step === next, showing))),
    ...notes.map(({ message }) => element("p", "note", message)),
  ];
}
