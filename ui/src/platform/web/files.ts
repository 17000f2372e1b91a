/** Shows the browser's file picker, with no filter, since files are recognised by their content. */
export function pickFile(): Promise<File | undefined> {
  const input = Object.assign(document.createElement('input'), { type: 'file', hidden: true });
  // Safari reports nothing from an input that is not in the page.
  document.body.append(input);
  return new Promise((resolve) => {
    input.onchange = input.oncancel = () => {
      resolve(input.files?.[0]);
      input.remove();
    };
    input.click();
  });
}

/** A folder passes for a file until it is read. */
export const isFolder = (item: DataTransferItem): boolean => Boolean(item.webkitGetAsEntry()?.isDirectory);

/** Takes the files that are dropped on the page, which the browser would open in its place. */
export function onDrop(take: (file: File) => void): void {
  const hasFiles = (event: DragEvent) => event.dataTransfer?.types.includes('Files');
  addEventListener('dragover', (event) => void (hasFiles(event) && event.preventDefault()));
  addEventListener('drop', (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    for (const item of event.dataTransfer?.items ?? []) {
      const file = item.getAsFile();
      if (file && !isFolder(item)) take(file);
    }
  });
}
