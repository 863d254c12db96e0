export const field = (phone, label) => phone.front.getByLabel(label, { exact: true });

/** Types a key at a time, so that the app sees every state on the way. */
export async function keystrokes(phone, label, text) {
  await field(phone, label).clear();
  await field(phone, label).pressSequentially(text);
}
