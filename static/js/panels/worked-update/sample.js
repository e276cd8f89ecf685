// Which point is worked, and how its update relates to what training will do.

import { numberBox } from "../../ui/controls.js";
import { h, iconButton, setText } from "../../ui/dom.js";
import { whole } from "../../ui/format.js";

const OPTIONS = "options.worked_update";

/** @param {App} app */
export function createSampleBar({ store, editor }) {
  const field = { title: "Point to work", type: "integer", minimum: 1, maximum: 1 };
  const box = numberBox(field, (number) => editor.change({ [`${OPTIONS}.point`]: number - 1 }));
  const found = () => store.get().picture?.studies.worked_update;
  const follow = (/** @type {number} */ member) =>
    editor.change({ [`${OPTIONS}.point`]: null, [`${OPTIONS}.member`]: member });
  /** Counts from the option, which is ahead of the picture when clicks come quickly. */
  function along(/** @type {number} */ by) {
    const { point = null, member = 0 } = store.get().options.worked_update ?? {};
    const size = found()?.batch_size ?? 1;
    follow(
      ((point === null ? Math.min(member, size - 1) : (found()?.member ?? 0)) + by + size) % size,
    );
  }
  const [total, place] = [h("span", { class: "label" }), h("span")];
  const batch = h(
    "div",
    { class: "cluster" },
    iconButton("left", "Previous point of the batch", () => along(-1)),
    place,
    iconButton("right", "Next point of the batch", () => along(1)),
  );
  const back = h("button", { class: "chip", onclick: () => follow(0) }, "Follow training");
  back.dataset.help = "Work whichever point training takes next.";
  const choice = h(
    "div",
    { class: "choice" },
    h("label", { class: "cluster" }, "Point", box.element, total),
    batch,
    back,
  );
  const summary = h("p", { class: "standing", "data-testid": "standing" });
  const element = h("div", { class: "sample" }, choice, summary);

  return {
    element,
    show(/** @type {Picture | null} */ picture) {
      element.hidden = !picture;
      if (!picture) return;
      const { point, member, batch_size, standing, summary: text } = picture.studies.worked_update;
      element.dataset.standing = standing;
      setText(summary, text);
      choice.hidden = point === null || picture.studies.worked_update.questions.length > 0;
      field.maximum = picture.data.inputs.length;
      box.show(point + 1);
      setText(total, `of ${whole(field.maximum)}`);
      batch.hidden = member === null || batch_size < 2;
      setText(place, `${whole(member + 1)} of ${whole(batch_size)} in the batch`);
      back.hidden = (picture.options.worked_update?.point ?? null) === null;
    },
  };
}
