// The code's editor, and the marks on its lines.
import { defaultKeymap, history, historyKeymap, isolateHistory, undo } from "@codemirror/commands";
import { cpp } from "@codemirror/lang-cpp";
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { lintGutter, setDiagnostics, type Diagnostic } from "@codemirror/lint";
import { EditorView, highlightActiveLine, highlightSpecialChars, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import type { QuotedLine, Report } from "./engine";

export class Editor {
  private readonly view: EditorView;
  private firstMark?: number;

  constructor(parent: HTMLElement, code: string, onChange: () => void) {
    this.view = new EditorView({
      parent,
      doc: code,
      extensions: [
        cpp(),
        lineNumbers(),
        lintGutter(),
        EditorView.lineWrapping,
        history(),
        bracketMatching(),
        indentOnInput(),
        indentUnit.of("    "),
        highlightActiveLine(),
        highlightSpecialChars(),
        syntaxHighlighting(classHighlighter),
        // Tab is left to the browser, so that the keyboard can leave the editor.
        keymap.of([...defaultKeymap, ...historyKeymap]),
        EditorView.contentAttributes.of({ "aria-labelledby": "code-heading" }),
        // A dropped file replaces the code, which the page sees to.
        EditorView.domEventHandlers({ drop: (event) => Boolean(event.dataTransfer?.files.length) }),
        EditorView.updateListener.of((update) => update.docChanged && onChange()),
      ],
    });
  }

  get code(): string {
    return this.view.state.doc.toString();
  }

  /** As one step that can be undone. */
  replace(code: string): void {
    this.view.dispatch({
      changes: { from: 0, to: this.view.state.doc.length, insert: code },
      selection: { anchor: 0 },
      scrollIntoView: true,
      annotations: isolateHistory.of("full"),
    });
  }

  undo(): void {
    undo(this.view);
  }

  goTo(line: number, column = 1): void {
    const anchor = this.offset(line, column);
    this.view.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: "center" }) });
    this.view.focus();
  }

  mark(report: Report): void {
    const marks = report.unread.flatMap(({ quoted, reason }) => (quoted ? this.marksOn(quoted, "warning", reason) : []));
    for (const { cause } of report.steps.flatMap((step) => step.sections)) {
      marks.push(...(cause?.lines.flatMap((line) => this.marksOn(line, "error", cause.message)) ?? []));
    }
    this.view.dispatch(setDiagnostics(this.view.state, marks));
    this.firstMark = marks[0]?.from;
  }

  revealMarks(): void {
    if (this.firstMark !== undefined) {
      this.view.dispatch({ effects: EditorView.scrollIntoView(this.firstMark, { y: "center" }) });
    }
  }

  /** Columns count characters, and the editor counts UTF-16 units. */
  private offset(number: number, column: number): number {
    const line = this.view.state.doc.line(Math.min(number, this.view.state.doc.lines));
    return line.from + [...line.text].slice(0, column - 1).join("").length;
  }

  private marksOn(line: QuotedLine, severity: Diagnostic["severity"], message: string): Diagnostic[] {
    const marks: Diagnostic[] = [];
    let column = line.column;
    for (const [index, piece] of line.pieces.slice(1).entries()) {
      const end = column + [...piece].length;
      if (index % 2 === 0) {
        marks.push({ from: this.offset(line.number, column), to: this.offset(line.number, end), severity, message });
      }
      column = end;
    }
    return marks;
  }
}
