package dev.throng.engine.document;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.util.Random;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** Numbers, keys and text, as a document's reader takes them. */
class ScalarsTest {
    private static final Pattern DECIMAL = Pattern.compile("[-+]?(\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d+)?");

    private final Random random = new Random(1);

    @Test
    void onlyAFiniteDecimalIsANumber() {
        String alphabet = "00159..eE+-xf ٣";
        for (int i = 0; i < 100_000; i++) {
            StringBuilder text = new StringBuilder();
            random.ints(random.nextInt(8), 0, alphabet.length()).forEach(at -> text.append(alphabet.charAt(at)));
            String bare = text.toString().strip();
            boolean isNumber = DECIMAL.matcher(bare).matches() && Double.isFinite(Double.parseDouble(bare));

            assertThat(Types.parseNumber(text.toString()))
                    .as(bare)
                    .isEqualTo(isNumber ? Double.valueOf(Double.parseDouble(bare) + 0.0) : null);
        }
    }

    @Test
    void aNumberIsRoundedAsTheJdkRoundsIt() {
        for (int i = 0; i < 20_000; i++) {
            double number = Math.scalb(random.nextDouble(), random.nextInt(-60, 60));
            BigDecimal halfway = new BigDecimal(number).add(new BigDecimal(Math.ulp(number) / 2));

            assertThat(Types.parseNumber(Double.toString(number))).isEqualTo(number);
            assertThat(Types.parseNumber(halfway.toString())).isEqualTo(Double.parseDouble(halfway.toString()));
        }
    }

    @Test
    void aJsonKeyThatIsRepeatedIsRefusedAtItsLine() {
        assertThatThrownBy(() -> Format.JSON.parse("{\"a\": {\"a\": 1},\n\"a\": 2}", Limits.DEFAULT))
                .isInstanceOfSatisfying(
                        InvalidDocumentException.class,
                        refused -> assertThat(refused.faults())
                                .containsExactly(new Fault("", 2, "not valid JSON: Duplicate Object property \"a\"")));
    }

    @Test
    void theReplacementCharacterIsTextButAFaultyByteIsNot() {
        String text = "a" + (char) 0xFFFD;

        assertThat(Utf8.decode(text.getBytes(StandardCharsets.UTF_8))).isEqualTo(text);
        assertThatThrownBy(() -> Utf8.decode(new byte[] {'a', (byte) 0xFF}))
                .isInstanceOf(InvalidDocumentException.class);
    }
}
