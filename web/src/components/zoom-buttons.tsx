import type { JSX } from "preact";

import { useApp } from "../base/use-app.js";
import { type Zoom, ZOOM_STEP } from "../plot/use-zoom.js";
import { ui } from "../texts/ui.js";
import { IconButton } from "./icon.js";

export function ZoomButtons({ zoom }: { zoom: Zoom }): JSX.Element {
  const { t } = useApp();
  const { transform, most, scaleBy, reset } = zoom;
  return (
    <div class="zoom-buttons">
      <IconButton
        icon="zoomIn"
        label={t(ui.zoomIn)}
        disabled={transform.k >= most}
        onClick={() => scaleBy(ZOOM_STEP)}
      />
      <IconButton
        icon="zoomOut"
        label={t(ui.zoomOut)}
        disabled={transform.k <= 1}
        onClick={() => scaleBy(1 / ZOOM_STEP)}
      />
      <IconButton icon="fit" label={t(ui.zoomToFit)} disabled={transform.k <= 1} onClick={reset} />
    </div>
  );
}
