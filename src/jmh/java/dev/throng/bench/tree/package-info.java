/** One tree, run by Throng and by gdx-ai. */
@NullMarked
package dev.throng.bench.tree;

import org.jspecify.annotations.NullMarked;
