/** Headers that make a request safe to repeat. `crypto.randomUUID` is missing from a page served over plain HTTP. */
export const idempotencyHeaders = () => ({
  "Idempotency-Key": crypto.getRandomValues(new BigUint64Array(2)).join("-"),
});
