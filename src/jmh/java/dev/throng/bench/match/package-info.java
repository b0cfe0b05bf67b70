/** Many small worlds with players in them, as a game's backend has them. */
@NullMarked
package dev.throng.bench.match;

import org.jspecify.annotations.NullMarked;
