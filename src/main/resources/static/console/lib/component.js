import { LitElement } from "lit";

/** An element that redraws when its `stores` change. It has no shadow root, so the page's styles apply. */
export class Component extends LitElement {
  #attached;

  get stores() {
    return [];
  }

  /** Aborts when the element leaves the page. */
  get signal() {
    return this.#attached.signal;
  }

  createRenderRoot() {
    return this;
  }

  connectedCallback() {
    super.connectedCallback();
    this.#attached = new AbortController();
    for (const store of this.stores) store.onChange(() => this.requestUpdate(), this.signal);
  }

  disconnectedCallback() {
    super.disconnectedCallback();
    this.#attached.abort();
  }

  emit(type, detail) {
    this.dispatchEvent(new CustomEvent(type, { detail }));
  }

  /** Calls back now and whenever the element's size changes. */
  onResize(listener, element = this) {
    const observer = new ResizeObserver(() => listener(element.clientWidth, element.clientHeight));
    observer.observe(element);
    this.signal.addEventListener("abort", () => observer.disconnect());
  }
}
