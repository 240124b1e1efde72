import com.google.common.hash.BloomFilter;
import com.google.common.hash.Funnel;
import com.google.common.hash.Funnels;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.function.Function;

/** Takes FUNNEL, "write" or "query", a filter's path and a list's. A query prints 0 or 1 a key. */
class GuavaPeer {
  public static void main(String[] args) throws Exception {
    switch (args[0]) {
      case "string" -> run(args, Funnels.stringFunnel(StandardCharsets.UTF_8), line -> line);
      case "chars" -> run(args, Funnels.unencodedCharsFunnel(), line -> line);
      case "long" -> run(args, Funnels.longFunnel(), Long::valueOf);
      case "integer" -> run(args, Funnels.integerFunnel(), Integer::valueOf);
      case "bytes" -> run(args, Funnels.byteArrayFunnel(), HexFormat.of()::parseHex);
      default -> throw new IllegalArgumentException(args[0]);
    }
  }

  static <T> void run(String[] args, Funnel<T> funnel, Function<String, T> parse) throws Exception {
    Path path = Path.of(args[2]);
    List<T> keys = Files.readAllLines(Path.of(args[3])).stream().map(parse).toList();
    if (args[1].equals("write")) {
      BloomFilter<T> filter = BloomFilter.create(funnel, keys.size(), 0.01);
      keys.forEach(filter::put);
      try (var out = Files.newOutputStream(path)) {
        filter.writeTo(out);
      }
      return;
    }
    try (var in = Files.newInputStream(path)) {
      BloomFilter<T> filter = BloomFilter.readFrom(in, funnel);
      StringBuilder answers = new StringBuilder();
      keys.forEach(key -> answers.append(filter.mightContain(key) ? '1' : '0'));
      System.out.print(answers);
    }
  }
}
