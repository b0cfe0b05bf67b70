import { html, nothing } from "lit";
import { sentence } from "../lib/format.js";

/** Why a panel is empty or out of date, for as long as its reads fail. */
export const trouble = (what, fault) =>
  fault ? html`<p class="note trouble" role="status">Cannot read ${what}. ${sentence(fault)}</p>` : nothing;
