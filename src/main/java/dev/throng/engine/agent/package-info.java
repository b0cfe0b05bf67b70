/** Agent storage, and the cursor through which behaviour reads and acts. */
@NullMarked
package dev.throng.engine.agent;

import org.jspecify.annotations.NullMarked;
