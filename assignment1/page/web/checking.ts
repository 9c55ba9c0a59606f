// From the code to its reports: first the findings, and then the same with their causes.
import { coalesced, Engine, StartError, type Hints, type Report, type Reports } from "./engine";
import { say, type Language } from "./words";

export const MAX_BYTES = 1 << 20;
const VERDICT_SECONDS = 5;
const SEARCH_SECONDS = 20;
/** A search that is out of date gets this long to finish, since a new worker costs more than most do. */
const PATIENCE_MILLISECONDS = 250;

async function verdictOn(engine: Engine, source: string, language: Language): Promise<Reports> {
  try {
    // One more than the limit is enough for the C++ to refuse it.
    return await engine.check(source.slice(0, MAX_BYTES + 1), false, language);
  } catch (error) {
    const reason = say(error instanceof StartError ? "cannotStart" : "gaveUp", language);
    const report: Report = { findings: [], causes: [], unread: [{ line: 1, reason }], notes: [], steps: [] };
    return { finding: report, cause: report, line: report, fix: report, may_search: false, printed: [] };
  }
}

/** Returns the function to call at each change. `show` gets only reports on the code as it now is. */
export function follow(
  current: () => { source: string; language: Language },
  show: (reports: Reports, source: string, isSearching: boolean) => void,
): () => void {
  const verdicts = new Engine(VERDICT_SECONDS);
  const searches = new Engine(SEARCH_SECONDS);
  let version = 0;
  let wanted: { version: number; verdict: Reports } | undefined;
  let impatience: number | undefined;
  let searchedVersion = 0;

  const search = coalesced(async () => {
    const request = wanted;
    if (request?.version !== version) return;
    const { source, language } = current();
    searchedVersion = version;
    const reports = await searches.check(source, true, language).catch(() => request.verdict);
    clearTimeout(impatience);
    impatience = undefined;
    if (request.version === version) show(reports, source, false);
  });

  const judge = coalesced(async () => {
    const own = version;
    const { source, language } = current();
    const verdict = await verdictOn(verdicts, source, language);
    if (own !== version) return;
    const needsSearch = HAS_CAUSES && verdict.may_search;
    show(verdict, source, needsSearch);
    if (needsSearch) {
      wanted = { version, verdict };
      search();
    }
  });

  return () => {
    ++version;
    impatience ??= setTimeout(() => {
      impatience = undefined;
      if (searchedVersion !== version) searches.interrupt();
    }, PATIENCE_MILLISECONDS);
    judge();
  };
}

const forScripts = { verdicts: new Engine(VERDICT_SECONDS), searches: new Engine(SEARCH_SECONDS) };

/** `window.rasterlab.check`, which docs/page.md describes. It leaves the page as it is. */
export async function check(
  source: string,
  { hints = "line", language = "en" }: { hints?: Hints; language?: Language } = {},
): Promise<Pick<Report, "findings" | "causes" | "notes" | "unread">> {
  if (typeof source !== "string" || !["finding", "cause", "line", "fix"].includes(hints) || !["en", "zh"].includes(language)) {
    throw new TypeError('check takes a string, and then { hints: "finding", "cause", "line" or "fix", language: "en" or "zh" }');
  }
  const verdict = await verdictOn(forScripts.verdicts, source, language);
  const reports = HAS_CAUSES && verdict.may_search ? await forScripts.searches.check(source, true, language).catch(() => verdict) : verdict;
  const { findings, causes, notes, unread } = reports[hints];
  return { findings, causes, notes, unread: unread.map(({ line, reason }) => ({ line, reason })) };
}
