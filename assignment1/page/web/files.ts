// Opening a file by the button or by dropping it, and saving one.
import { MAX_BYTES } from "./checking";
import { byId } from "./elements";
import { Engine } from "./engine";
import type { Word } from "./words";

const decoder = new Engine(5);

/** `refuse` gets the reason, and the file's name. */
export function acceptFiles(take: (code: string, name: string) => void, refuse: (reason: Word, name: string) => void): void {
  const open = async ([file, ...others]: File[]): Promise<void> => {
    if (!file) return;
    if (others.length > 0) return refuse("severalFiles", "");
    if (file.size > MAX_BYTES) return refuse("tooLarge", file.name);
    // A folder has no bytes to read.
    const code = await file.arrayBuffer().then((bytes) => decoder.decode(bytes)).catch(() => undefined);
    if (code === undefined || code.includes("\0")) return refuse("notText", file.name);
    take(code, file.name);
  };
  const chooser = byId<HTMLInputElement>("file");
  byId("open").onclick = () => chooser.click();
  chooser.onchange = () => {
    void open([...(chooser.files ?? [])]);
    // So that choosing the same file again opens it again.
    chooser.value = "";
  };
  addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
  addEventListener("drop", (event) => {
    if (event.dataTransfer?.files.length) {
      event.preventDefault();
      void open([...event.dataTransfer.files]);
    }
  });
}

export function saveAsFile(code: string): void {
  const link = document.createElement("a");
  link.download = code.includes('"transforms.hpp"') ? "transforms.cpp" : "main.cpp";
  link.href = URL.createObjectURL(new Blob([code], { type: "application/octet-stream" }));
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
