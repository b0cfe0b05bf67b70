/** Teams, and who is hostile to whom. */
@NullMarked
package dev.throng.engine.team;

import org.jspecify.annotations.NullMarked;
