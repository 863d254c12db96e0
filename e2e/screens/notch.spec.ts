import { addNotch, oldestBrowser, standingIn } from '../support/stand-ins';
import { expect, test } from '../support/test';
import { tour } from '../support/tour';

/** Controls that cannot be scrolled out from under the notch or the home indicator. */
function unsafeControls({ top, right, bottom, left }) {
  const sheet = [...document.querySelectorAll('dialog[open]')].at(-1);
  const pinned = sheet ? ':is(.sheet-head, .sheet-foot) button' : ':is(.header, .dock, .tabs) :is(a, button)';
  return [...(sheet ?? document).querySelectorAll('a, button, input, select, textarea')]
    .filter((control) => {
      const box = control.getBoundingClientRect();
      if (box.width === 0 || box.bottom < 0) return false;
      if (box.left < left - 1 || box.right > innerWidth - right + 1) return true;
      const scrollsAway = control.closest('.header') && scrollY > 0 && box.top < 0;
      return control.matches(pinned) && !scrollsAway && (box.top < top - 1 || box.bottom > innerHeight - bottom + 1);
    })
    .map((control) => control.ariaLabel ?? control.textContent);
}

/** Whether the top of a new result is where a thumb would find it. */
function resultIsClear({ top }) {
  return [...document.querySelectorAll('.result > .panel-head :is(h2, button)')].map((part) => {
    const box = part.getBoundingClientRect();
    return box.top >= top && part.contains(document.elementFromPoint(box.left + 4, box.top + 4));
  });
}

for (const [name, viewport, insets, gm] of [
  ['upright', { width: 393, height: 852 }, { top: 59, right: 0, bottom: 34, left: 0 }, false],
  ['on its side, in GM view', { width: 852, height: 393 }, { top: 0, right: 59, bottom: 21, left: 59 }, true],
]) {
  test(`every screen works in the oldest browser, and keeps clear of a notch: ${name}`, async ({ newPhone }) => {
    test.setTimeout(600_000);
    const phone = await newPhone({ viewport, ...standingIn(oldestBrowser) });
    await addNotch(phone, insets);
    const faults = [];
    await tour(phone, { gm }, async (place) => {
      faults.push(...(await phone.page.evaluate(unsafeControls, insets)).map((control) => `${place}: ${control}`));
      if (!/result$|^catastrophe$/.test(place)) return;
      await expect(phone.button('Put result away')).toBeAttached();
      const clear = await phone.page.evaluate(resultIsClear, insets);
      if (clear.length === 0 || clear.includes(false)) faults.push(`${place}: its title, Undo or Close is hidden`);
    });
    expect(faults).toEqual([]);
  });
}
