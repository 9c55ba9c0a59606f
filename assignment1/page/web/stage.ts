// The triangle and the squash view, and the controls that move them.
import { byId, element } from "./elements";
import { coalesced, Engine, type View } from "./engine";
import { say, type Language } from "./words";

const DEGREES_PER_PRESS = 10;
const LEAST_DEPTH = 0.5;
const DRAW_SECONDS = 5;
/** The button that each presses. */
const KEYS: Record<string, string> = { a: "turn-left", d: "turn-right", r: "reset-view" };

const input = (id: string): HTMLInputElement => byId<HTMLInputElement>(id);

/** The C++ writes these pictures, and they hold none of the student's text. */
function showSvg(id: string, svg: string): void {
  byId(id).replaceChildren(new DOMParser().parseFromString(svg, "image/svg+xml").documentElement);
}

export class Stage {
  private readonly engine = new Engine(DRAW_SECONDS);
  /** The last that could be read. */
  private source?: string;
  private isStale = false;
  private language: Language = "en";
  private angle = 0;
  private hasChosenPlanes = false;
  private readonly redraw = coalesced(() => this.draw());

  constructor() {
    byId("turn-left").onclick = () => this.turn(DEGREES_PER_PRESS);
    byId("turn-right").onclick = () => this.turn(-DEGREES_PER_PRESS);
    addEventListener("keydown", (event) => {
      const isTyping = event.target instanceof HTMLElement && event.target.isContentEditable;
      const pressed = KEYS[event.key.toLowerCase()];
      if (pressed && !isTyping && !event.ctrlKey && !event.metaKey && !event.altKey) {
        event.preventDefault();
        byId(pressed).click();
      }
    });
    const form = byId<HTMLFormElement>("stage");
    form.onsubmit = (event) => event.preventDefault();
    form.oninput = ({ target }) => {
      const [near, far] = [input("near"), input("far")];
      if (target === near) far.valueAsNumber = Math.max(far.valueAsNumber, near.valueAsNumber + LEAST_DEPTH);
      if (target === far) near.valueAsNumber = Math.min(near.valueAsNumber, far.valueAsNumber - LEAST_DEPTH);
      // Each of these shows in only one of the two views.
      if (target === input("progress")) input("shows-squash").checked = true;
      if (target === input("ghost")) input("shows-triangle").checked = true;
      this.hasChosenPlanes ||= target === near || target === far;
      this.redraw();
    };
    byId("reset-view").onclick = () => {
      for (const slider of form.querySelectorAll<HTMLInputElement>('[type="range"]')) slider.value = slider.defaultValue;
      this.angle = 0;
      this.hasChosenPlanes = false;
      this.redraw();
    };
  }

  /** With no source, the code cannot be read just now. */
  show(source: string | undefined, language: Language): void {
    this.isStale = source === undefined;
    this.source = source ?? this.source;
    this.language = language;
    this.redraw();
  }

  private turn(degrees: number): void {
    this.angle = (this.angle + degrees) % 360;
    this.redraw();
  }

  private view(): View {
    const number = (id: string): number => input(id).valueAsNumber;
    return {
      angle: this.angle,
      axis: input("any-axis").checked ? ["axis-x", "axis-y", "axis-z"].map(number) : null,
      ghost: input("ghost").checked,
      fov: number("fov"),
      aspect: number("aspect"),
      near: number("near"),
      far: number("far"),
      has_chosen_planes: this.hasChosenPlanes,
      progress: number("progress"),
    };
  }

  private async draw(): Promise<void> {
    const { source, language } = this;
    const view = this.view();
    byId("squash").hidden = !input("shows-squash").checked;
    byId("triangle").hidden = input("shows-squash").checked;
    byId("projection-call").hidden = input("shows-squash").checked;
    byId("axis").hidden = !view.axis;
    for (const output of document.querySelectorAll("output")) {
      output.value = input(output.htmlFor.value).value;
    }
    const length = Math.hypot(...(view.axis ?? [1]));
    const hasAxis = length > 1e-9 && length < 1e9;
    const pictures = source !== undefined && hasAxis ? await this.engine.draw(source, view, language).catch(() => undefined) : undefined;
    if (pictures) {
      showSvg("triangle", pictures.triangle);
      showSvg("squash", pictures.squash);
      byId("call").textContent = pictures.call;
      byId("projection-call").textContent = pictures.projection_call;
    }
    let remarks = [say(hasAxis ? "noPicture" : "badAxis", language)];
    if (pictures) remarks = this.isStale ? [say("stale", language)] : pictures.problems;
    byId("remarks").replaceChildren(...remarks.map((remark) => element("p", "", remark)));
    byId("stage").classList.toggle("stale", this.isStale || !pictures);
  }
}
