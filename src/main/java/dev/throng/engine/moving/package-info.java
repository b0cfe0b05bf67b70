/**
 * Turns a mover's wish into a step among walls and allies. An agent veers round those it would meet, never closes on
 * one that it touches, and gives way to one that outranks it. If it still gets no nearer it squeezes past, asks for a
 * detour or gives up.
 */
@NullMarked
package dev.throng.engine.moving;

import org.jspecify.annotations.NullMarked;
