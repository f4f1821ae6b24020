import mark from '../../assets/logo.svg';

/** The O of the name is the game's lit cube. */
export function Logo({ color }: { color?: string }) {
  return (
    <h1 class="logo" aria-label="Stackglow" style={{ '--glow': color }}>
      <img src={mark} alt="" />
      <span aria-hidden="true">
        STACK
        <b>
          GL
          <i />W
        </b>
      </span>
    </h1>
  );
}
