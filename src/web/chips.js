// Every option that is in force, beside the answer, so that none applies unseen.

import { visibly } from "./fields.js";
import { create, element } from "./page.js";
import { optionsInForce, withOptions } from "./problem.js";

/** @import { Store } from "./store.js" */

/** @param {Store} store */
export function showChips(store) {
  const chips = Object.entries(optionsInForce(store.problem)).map(([name, value]) => {
    const text = `${name}=${visibly(value)}`;
    return create(
      "button",
      {
        type: "button",
        className: "chip",
        title: `Remove ${text}`,
        ariaLabel: `Remove ${text}`,
        onclick: () => store.edit(withOptions(store.problem, { [name]: "" })),
      },
      create("span", {}, text),
      "×",
    );
  });
  element("chips", HTMLElement).replaceChildren(...chips);
}
