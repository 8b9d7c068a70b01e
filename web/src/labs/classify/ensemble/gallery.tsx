import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

import { useApp } from "../../../app/app.js";
import { IconButton } from "../../../components/icon.js";
import { MEMBERS_ON_A_PAGE, type Gallery as Pictures } from "./member-pictures.js";
import { memberAt } from "./members.js";
import { ensembleTexts } from "./texts.js";

function Thumbnail({ image }: { image: ImageData }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    canvas.current?.getContext("2d")?.putImageData(image, 0, 0);
  }, [image]);
  return <canvas ref={canvas} width={image.width} height={image.height} />;
}

function Pager({ pictures: { first, count, thumbnails } }: { pictures: Pictures }): JSX.Element {
  const { classify, t } = useApp();
  const turn = (by: number) => (): void => {
    classify.members.page.value = first / MEMBERS_ON_A_PAGE + by;
  };
  return (
    <div class="pager">
      <IconButton
        icon="previous"
        label={t(ensembleTexts.earlier)}
        disabled={first === 0}
        onClick={turn(-1)}
      />
      {first + 1}–{first + thumbnails.length} / {count}
      <IconButton
        icon="next"
        label={t(ensembleTexts.later)}
        disabled={first + thumbnails.length === count}
        onClick={turn(1)}
      />
    </div>
  );
}

/** Small pictures of the members, beside their vote. */
export function Gallery(): JSX.Element {
  const { classify, store, t } = useApp();
  const { gallery, pointed, onShow } = classify.members;
  const pictures = gallery.latest.value;
  if (!pictures) return <div class="gallery" />;
  const { fit, first, count, vote, thumbnails } = pictures;
  const { structure } = fit.model;
  const point = (member: number | undefined) => (): void => {
    pointed.value = member;
  };
  const weightOf = (member: number): string =>
    fit.job.algorithm === "adaboost" && structure.kind === "ensemble"
      ? `α ${structure.members[member].weight.toFixed(2)}`
      : "";
  return (
    <div
      class={`gallery ${fit.job.scene.shown.length === 1 ? "flat" : ""} ${gallery.isBusy.value ? "stale" : ""}`}
    >
      <div onPointerLeave={point(undefined)}>
        <figure onPointerEnter={point(undefined)}>
          <Thumbnail image={vote} />
          <figcaption>{t(ensembleTexts.vote(count))}</figcaption>
        </figure>
        {thumbnails.map((image, offset) => {
          const member = first + offset;
          return (
            <button
              key={offset}
              aria-label={t(ensembleTexts.member(member))}
              aria-pressed={member === onShow.value?.member}
              onPointerEnter={point(member)}
              onFocus={point(member)}
              onClick={point(member)}
              onBlur={point(undefined)}
            >
              <Thumbnail image={image} />
              <b>{member + 1}</b>
              <span>{weightOf(member)}</span>
            </button>
          );
        })}
      </div>
      {count > MEMBERS_ON_A_PAGE && memberAt(fit, store.state.step) === undefined && (
        <Pager pictures={pictures} />
      )}
    </div>
  );
}
