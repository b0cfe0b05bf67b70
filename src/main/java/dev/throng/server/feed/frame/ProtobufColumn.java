package dev.throng.server.feed.frame;

import com.google.protobuf.ByteString;
import com.google.protobuf.CodedOutputStream;
import dev.throng.wire.FeedProto;
import java.util.BitSet;
import java.util.function.Consumer;

/** One column of feed.proto under construction. */
final class ProtobufColumn {
    private final FeedProto.Column.Builder column = FeedProto.Column.newBuilder();
    private int lastPlace = -1;
    private int gapBytes;
    private int deltaBytes;

    /** Begins an agent's row. Places must rise. */
    ProtobufColumn row(int place) {
        int gap = place - lastPlace - 1;
        column.addGaps(gap);
        gapBytes += CodedOutputStream.computeUInt32SizeNoTag(gap);
        lastPlace = place;
        return this;
    }

    ProtobufColumn delta(long hundredths) {
        column.addDeltas(hundredths);
        deltaBytes += CodedOutputStream.computeSInt64SizeNoTag(hundredths);
        return this;
    }

    /** Its size at most, tags aside. */
    int bytes() {
        return gapBytes + deltaBytes;
    }

    /** Hands over the column unless it is empty, with a mask in place of the gaps if that is smaller. */
    void finish(Consumer<FeedProto.Column> field) {
        if (lastPlace < 0) {
            return;
        }
        if (lastPlace / Byte.SIZE + 1 < gapBytes) {
            BitSet places = new BitSet(lastPlace + 1);
            int place = -1;
            for (int row = 0; row < column.getGapsCount(); row++) {
                place += column.getGaps(row) + 1;
                places.set(place);
            }
            column.clearGaps().setMask(ByteString.copyFrom(places.toByteArray()));
        }
        field.accept(column.build());
    }
}
