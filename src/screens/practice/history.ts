const MOST_STEPS = 1000;

/** Undo and redo over states that are never changed. */
export class History<State> {
  private past: State[] = [];
  private future: State[] = [];

  /** Call with the state from before a change. */
  record(state: State): void {
    this.past.push(state);
    if (this.past.length > MOST_STEPS) this.past.shift();
    this.future = [];
  }

  undo(present: State): State | undefined {
    return move(this.past, this.future, present);
  }

  redo(present: State): State | undefined {
    return move(this.future, this.past, present);
  }
}

function move<State>(from: State[], to: State[], present: State): State | undefined {
  if (from.length > 0) to.push(present);
  return from.pop();
}
