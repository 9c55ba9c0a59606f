// Asks the C++, which runs in a worker. requests.hpp has the other side of these shapes.
import wasmInBase64 from "engine.gz";
import workerScript from "worker.txt";
import type { Language } from "./words";

export type Hints = "finding" | "cause" | "line" | "fix";

/** Its second piece, its fourth and so on are marked. */
export interface QuotedLine {
  number: number;
  column: number;
  pieces: string[];
}

export interface Section {
  cause?: { message: string; remarks: string; lines: QuotedLine[]; fix: string[] };
  findings: { title: string; line: number; details: { label: string; value: string }[] }[];
}

export interface Step {
  title: string;
  task: string;
  is_bonus: boolean;
  state: "done" | "to_do" | "wrong";
  sections: Section[];
}

export interface Report {
  /** These two are as in docs/results.md. */
  findings: unknown[];
  causes: unknown[];
  unread: { line: number; reason: string; quoted?: QuotedLine }[];
  notes: { id: string; message: string }[];
  steps: Step[];
}

/** What a function prints in one call. */
export interface Printed {
  call?: string;
  values: { expression: string; value: string }[];
}

/** `printed` has one for each step. */
export type Reports = Record<Hints, Report> & { may_search: boolean; printed: Printed[] };

export interface View {
  angle: number;
  axis: number[] | null;
  ghost: boolean;
  fov: number;
  aspect: number;
  near: number;
  far: number;
  has_chosen_planes: boolean;
  progress: number;
}

export interface Pictures {
  triangle: string;
  squash: string;
  call: string;
  projection_call: string;
  problems: string[];
}

/** The browser cannot run the C++ at all. */
export class StartError extends Error {}

const wasm = new Blob([Uint8Array.from(atob(wasmInBase64), (letter) => letter.charCodeAt(0))]);
const workerAddress = URL.createObjectURL(new Blob([workerScript], { type: "text/javascript" }));

/** One request at a time. A worker that fails or overruns is ended, and the next request gets a new one. */
export class Engine {
  private worker?: Worker;
  private queue: Promise<unknown> = Promise.resolve();
  private giveUp?: (reason: unknown) => void;

  constructor(private readonly limitSeconds: number) {}

  check(source: string, searches: boolean, language: Language): Promise<Reports> {
    return this.ask("check", source, searches, language);
  }

  draw(source: string, view: View, language: Language): Promise<Pictures> {
    return this.ask("draw", source, JSON.stringify(view), language);
  }

  decode(bytes: ArrayBuffer): Promise<string> {
    return this.ask("decode", bytes);
  }

  /** Makes the request that is being worked on fail. */
  interrupt(): void {
    this.giveUp?.(new Error("interrupted"));
  }

  private ask<Answer>(...request: unknown[]): Promise<Answer> {
    const answer = this.queue.then(() => this.send<Answer>(request));
    this.queue = answer.catch(() => undefined);
    return answer;
  }

  private async send<Answer>(request: unknown[]): Promise<Answer> {
    let timer: number | undefined;
    try {
      if (!this.worker) {
        this.worker = new Worker(workerAddress);
        await exchange(this.worker, wasm).catch((reason: unknown) => Promise.reject(new StartError(String(reason))));
      }
      const failure = new Promise<never>((_, reject) => (this.giveUp = reject));
      timer = setTimeout(() => this.interrupt(), 1000 * this.limitSeconds);
      return await Promise.race([exchange<Answer>(this.worker, request), failure]);
    } catch (error) {
      this.worker?.terminate();
      this.worker = undefined;
      throw error;
    } finally {
      clearTimeout(timer);
      this.giveUp = undefined;
    }
  }
}

function exchange<Answer>(worker: Worker, message: unknown): Promise<Answer> {
  return new Promise((resolve, reject) => {
    worker.onmessage = (event: MessageEvent<Answer>) => resolve(event.data);
    worker.onerror = (event) => {
      event.preventDefault();
      reject(new Error(event.message));
    };
    worker.postMessage(message);
  });
}

/** Returns a function that runs the job. Calls that come while it runs are answered by one more run. */
export function coalesced(job: () => Promise<void>): () => void {
  let isRunning = false;
  let isWanted = false;
  const run = async (): Promise<void> => {
    isRunning = true;
    try {
      while (isWanted) {
        isWanted = false;
        await job();
      }
    } finally {
      isRunning = false;
    }
  };
  return () => {
    isWanted = true;
    if (!isRunning) void run();
  };
}
