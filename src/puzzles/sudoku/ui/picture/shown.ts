import { useEffect } from "react";
import { observable } from "../../../../common/observable";

/** The picture under review. It is never stored. */
export const shownPicture = observable<File | undefined>(undefined);

/** Windows gives an iPhone's photographs no type. */
export const isPicture = ({ type, name = "" }: { readonly type: string; readonly name?: string }): boolean =>
  type.startsWith("image/") || /\.hei[cf]$/i.test(name);

const pictureIn = (data: DataTransfer | null): File | undefined => [...(data?.files ?? [])].find(isPicture);

/** A picture may be pasted or dropped anywhere on the page. */
export function usePagePictures(take: (file: File) => void): void {
  useEffect(() => {
    const onPicture = (event: Event, file: File | undefined): void => {
      if (!file) return;
      event.preventDefault();
      event.stopPropagation();
      take(file);
    };
    const onPaste = (event: ClipboardEvent): void => {
      // Cells copied from Excel come as text and as a picture, and the text is exact.
      const isCells = event.clipboardData?.getData("text/plain").includes("\t");
      if (!isCells) onPicture(event, pictureIn(event.clipboardData));
    };
    const onDrop = (event: DragEvent): void => onPicture(event, pictureIn(event.dataTransfer));
    const onDragOver = (event: DragEvent): void => {
      if ([...(event.dataTransfer?.items ?? [])].some(isPicture)) event.preventDefault();
    };
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    document.addEventListener("paste", onPaste, options);
    document.addEventListener("drop", onDrop, options);
    document.addEventListener("dragover", onDragOver, options);
    return () => listening.abort();
  }, [take]);
}
