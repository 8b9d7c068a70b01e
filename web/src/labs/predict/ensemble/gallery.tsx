import type { JSX } from "preact";

import { useApp } from "../../../base/use-app.js";
import { Pager } from "../../../components/pager.js";
import { isRegression } from "../fit.js";
import { Thumbnail } from "../thumbnail.js";
import { MEMBERS_ON_A_PAGE } from "./member-pictures.js";
import { memberAt } from "./members.js";
import { ensembleTexts } from "./texts.js";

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
        <Pager
          first={first}
          end={first + thumbnails.length}
          count={count}
          labels={[ensembleTexts.earlier, ensembleTexts.later]}
          onTurn={(pages) => (predict.members.page.value = first / MEMBERS_ON_A_PAGE + pages)}
        />
      )}
    </div>
  );
}
