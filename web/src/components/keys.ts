/** Whether the key is an input method's. Safari gives the Enter that picks a candidate only its old code. */
export function isComposing(event: KeyboardEvent): boolean {
  return event.isComposing || Reflect.get(event, "keyCode") === 229;
}
