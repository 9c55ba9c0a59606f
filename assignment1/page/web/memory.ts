// What the browser keeps between visits.
import type { Hints } from "./engine";
import type { Language } from "./words";

const KEY = "rasterlab.assignment1";
const FORMAT = 1;

export interface Memory {
  code?: string;
  language?: Language;
  theme?: "light" | "dark";
  hints?: Exclude<Hints, "fix">;
}

function stored(): Memory & { format?: number } {
  return JSON.parse(localStorage.getItem(KEY) ?? "{}") as Memory;
}

export function recall(): Memory {
  try {
    const memory = stored();
    return memory.format === FORMAT ? memory : {};
  } catch {
    return {};
  }
}

/** Changes only these parts, so that another tab's code is not lost to a setting. False if it fails. */
export function remember(changes: Memory): boolean {
  try {
    const memory = stored();
    // A later release's is left as it is.
    if ((memory.format ?? FORMAT) !== FORMAT) return false;
    localStorage.setItem(KEY, JSON.stringify({ ...memory, ...changes, format: FORMAT }));
    return true;
  } catch {
    return false;
  }
}
