import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Coffee Maker Quest as a student might write it. With the argument "bare" it has no prompt. */
public class Quest {
    static List<String> valuesOf(String key, String json) {
        List<String> values = new ArrayList<>();
        Matcher matcher = Pattern.compile("\"" + key + "\"\\s*:\\s*\"([^\"]*)\"").matcher(json);
        while (matcher.find()) values.add(matcher.group(1));
        return values;
    }

    public static void main(String[] args) throws Exception {
        System.out.println("Coffee Maker Quest 1.0");
        String json = Files.readString(Path.of("rooms.config"));
        List<String> adjectives = valuesOf("adjective", json);
        List<String> furnishings = valuesOf("furnishing", json);
        List<String> items = valuesOf("item", json);
        Set<String> carried = new TreeSet<>();
        Scanner input = new Scanner(System.in);
        for (int here = 0; ; ) {
            System.out.println("This room is " + adjectives.get(here) + ".");
            System.out.println("In it: " + furnishings.get(here) + ".");
            if (args.length == 0) System.out.print("\n INSTRUCTIONS (N,S,L,I,D,H) > ");
            String command = input.nextLine().toUpperCase();
            if (command.equals("N") || command.equals("S")) {
                int next = here + (command.equals("N") ? 1 : -1);
                if (next >= 0 && next < items.size()) here = next;
                else System.out.println("A door in that direction does not exist.");
            } else if (command.equals("L")) {
                boolean isNew = !items.get(here).equals("NONE") && carried.add(items.get(here));
                System.out.println(isNew ? "Found: " + items.get(here) : "Only dust.");
            } else if (command.equals("I")) {
                for (String item : List.of("COFFEE", "CREAM", "SUGAR")) {
                    System.out.println(carried.contains(item) ? "You carry " + item : "YOU HAVE NO " + item + "!");
                }
            } else if (command.equals("H")) {
                System.out.println("N north\nS south\nL look\nI inventory\nH help\nD drink");
            } else if (command.equals("D")) {
                System.out.println(carried.size() == 3 ? "You win!" : "You lose!");
                System.exit(carried.size() == 3 ? 0 : 1);
            } else {
                System.out.println("What?");
            }
        }
    }
}
