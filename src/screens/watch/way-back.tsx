import { wasOpenedFromScreen } from '../../shell/router.ts';
import { t as common } from '../../ui/text/common.ts';
import { IconButton } from '../../ui/widgets.tsx';

/** Leaves a broadcast that was opened from another screen. One that a link opened stays on air. */
export function WayBack() {
  if (!wasOpenedFromScreen()) return null;
  return (
    <div class="air-way-back">
      <IconButton action="close" icon="close" label={common('close')} back onClick={() => history.back()} />
    </div>
  );
}
