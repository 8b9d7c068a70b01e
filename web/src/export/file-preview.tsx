import type { JSX, Ref } from "preact";
import { useEffect, useState } from "preact/hooks";

import { useApp } from "../base/use-app.js";
import type { FileOrder } from "./export.js";
import { exportTexts } from "./texts.js";

/** A box with more text than this freezes the page. */
const MOST_CHARACTERS_SHOWN = 100_000;

interface Props {
  file: FileOrder;
  content: string | Blob;
  /** Of a page to print. */
  frame: Ref<HTMLIFrameElement>;
}

function ImagePreview({ file, content }: Omit<Props, "frame">): JSX.Element {
  const { t } = useApp();
  const [address, setAddress] = useState<string>();
  useEffect(() => {
    const own = URL.createObjectURL(new Blob([content], { type: file.type }));
    setAddress(own);
    return () => URL.revokeObjectURL(own);
  }, [content]);
  return <img src={address} alt={t(exportTexts.preview)} />;
}

/** It is also the way out where downloads are forbidden: text can be copied, and an image saved by its menu. */
export function FilePreview({ file, content, frame }: Props): JSX.Element {
  const { t } = useApp();
  if (file.type.startsWith("image/")) return <ImagePreview file={file} content={content} />;
  if (typeof content !== "string")
    return (
      <p>
        {file.fileName} · {t(exportTexts.size(content.size))}
      </p>
    );
  if (file.type === "text/html")
    return (
      <iframe
        ref={frame}
        title={t(exportTexts.preview)}
        sandbox="allow-modals allow-same-origin"
        srcdoc={content}
      />
    );
  const isCut = content.length > MOST_CHARACTERS_SHOWN;
  const shown = content.slice(0, MOST_CHARACTERS_SHOWN).replace(/^\uFEFF/, "");
  return (
    <textarea
      readOnly
      wrap="off"
      aria-label={t(exportTexts.preview)}
      value={isCut ? `${shown}\n\n${t(exportTexts.onlyStart)}` : shown}
    />
  );
}
