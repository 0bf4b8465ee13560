import { type ReactElement, useRef } from "react";

interface Props {
  onFile(file: File): void;
  /** The button, given what opens the system's dialog. */
  children(open: () => void): ReactElement;
}

export function FileButton({ onFile, children }: Props): ReactElement {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      {children(() => input.current?.click())}
      <input
        ref={input}
        type="file"
        hidden
        onChange={({ target }) => {
          if (target.files?.[0]) onFile(target.files[0]);
          // So that the same file can be chosen again once it is mended.
          target.value = "";
        }}
      />
    </>
  );
}
