/** Hands over a file that the reader picks with the input, or drops anywhere on the page. */
export function acceptFiles(input: HTMLInputElement, open: (file: File) => void): void {
  const light = (on: boolean) => input.closest(".drop")?.classList.toggle("ready", on);

  input.addEventListener("change", () => {
    const file = input.files?.[0];
    input.value = ""; // so that the same file, edited, can be picked again
    if (file) open(file);
  });
  addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    light(true);
  });
  addEventListener("dragleave", () => light(false));
  addEventListener("drop", (event) => {
    light(false);
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    open(file);
  });
}
