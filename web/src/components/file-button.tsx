import type { ComponentChildren, JSX } from "preact";
import { useRef } from "preact/hooks";

interface Props {
  children: ComponentChildren;
  onFiles: (files: File[]) => void;
  class?: string;
  name?: string;
  multiple?: boolean;
}

export function FileButton({ children, onFiles, class: kind, ...input }: Props): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  return (
    <>
      <button class={kind} onClick={() => picker.current?.click()}>
        {children}
      </button>
      <input
        {...input}
        ref={picker}
        type="file"
        hidden
        onChange={({ currentTarget }) => {
          if (currentTarget.files?.length) onFiles(Array.from(currentTarget.files));
          // So that picking the same file again, once it is mended, is a change.
          currentTarget.value = "";
        }}
      />
    </>
  );
}
