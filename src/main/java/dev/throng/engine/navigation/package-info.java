/** A world's level as it runs: its changes, its regions' events and the queue for paths. */
@NullMarked
package dev.throng.engine.navigation;

import org.jspecify.annotations.NullMarked;
