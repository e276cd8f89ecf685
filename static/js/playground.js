// The playground: every panel and every control.

import { speedFor, workFrom } from "./core/presets.js";
import { keepSaved, savedWork, takeHandedOver } from "./core/storage.js";
import { mount as data } from "./panels/data.js";
import { mount as input } from "./panels/input.js";
import { mount as network } from "./panels/network.js";
import { mount as results } from "./panels/results.js";
import { mount as settings } from "./panels/settings.js";
import { embedded, start } from "./start.js";
import { h } from "./ui/dom.js";
import { mountNotice } from "./ui/notice.js";

/** @type {Catalogue} */
const catalogue = embedded("catalogue");
const [first] = Object.values(catalogue.presets);
const app = start(catalogue, {
  ...workFrom(first),
  speed: speedFor(first.epochs_per_second),
  ...savedWork("playground"),
});

for (const [name, mount] of Object.entries({ data, settings, input, network, results })) {
  mount(/** @type {HTMLElement} */ (document.querySelector(`[data-panel=${name}]`)), app);
}
const notices = h("div", { class: "notices", role: "status" });
document.querySelector(".input")?.append(notices);
mountNotice(notices, app);
keepSaved("playground", app.store);

// As an edit, so that Undo brings back what was here before.
const handedOver = takeHandedOver();
if (handedOver) app.editor.replace(handedOver);
