import type { JSX } from "preact";

import { useApp } from "../../../app/app.js";
import { IconButton } from "../../../components/icon.js";
import { isRegression } from "../fit.js";
import { Thumbnail } from "../thumbnail.js";
import { type Gallery as Pictures, MEMBERS_ON_A_PAGE } from "./member-pictures.js";
import { memberAt } from "./members.js";
import { ensembleTexts } from "./texts.js";

function Pager({ pictures: { first, count, thumbnails } }: { pictures: Pictures }): JSX.Element {
  const { predict, t } = useApp();
  const turn = (by: number) => (): void => {
    predict.members.page.value = first / MEMBERS_ON_A_PAGE + by;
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
  const { predict, store, t } = useApp();
  const { gallery, pointed, onShow } = predict.members;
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
      class={`gallery ${fit.job.scene.shown.length === 1 && !isRegression(fit) ? "flat" : ""} ${gallery.isBusy.value ? "stale" : ""}`}
    >
      <div onPointerLeave={point(undefined)}>
        <figure onPointerEnter={point(undefined)}>
          <Thumbnail picture={vote} />
          <figcaption>
            {t((isRegression(fit) ? ensembleTexts.together : ensembleTexts.vote)(count))}
          </figcaption>
        </figure>
        {thumbnails.map((picture, offset) => {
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
              <Thumbnail picture={picture} />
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
