/** State that components redraw from. */
export class Store extends EventTarget {
  set(changes = {}) {
    Object.assign(this, changes);
    this.dispatchEvent(new Event("change"));
  }

  onChange(listener, signal) {
    this.addEventListener("change", listener, { signal });
  }
}
