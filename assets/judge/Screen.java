
// Goes after a schema of edits, so it can import nothing. src/judge/mend/screen.rs has the input and the output.

/** It is loaded afresh for each run, with the solution's own classes. */
final class BabySharkEdit {
    static final int NUMBER = Integer.getInteger("edit");
    static final String EXIT = "exit";
    private static int fuel = Integer.getInteger("fuel");

    static void burnFuel() {
        if (--fuel < 0) {
            throw new Error("out of fuel");
        }
    }

    static void exit(int status) {
        throw new Error(status == 0 ? EXIT : "failure");
    }
}

final class BabySharkScreen {
    public static void main(String[] arguments) throws Exception {
        java.io.PrintStream results = System.out;
        java.util.Scanner input = new java.util.Scanner(System.in);
        java.util.ArrayList<String[]> boards = new java.util.ArrayList<>();
        for (String line = input.nextLine(); !line.isEmpty(); line = input.nextLine()) {
            boards.add(line.split(";", 3));
        }
        while (input.hasNextLine()) {
            System.setProperty("edit", input.nextLine());
            boolean passes = true;
            for (String[] board : boards) {
                passes = passes && board[0].equals(outputOf(board[2].replace(';', '\n'), board[1]));
            }
            results.print(passes ? '+' : '-');
            results.flush();
        }
    }

    private static String outputOf(String board, String fuel) throws Exception {
        java.io.ByteArrayOutputStream output = new java.io.ByteArrayOutputStream();
        System.setProperty("fuel", fuel);
        System.setIn(new java.io.ByteArrayInputStream(board.getBytes()));
        System.setOut(new java.io.PrintStream(output, true));
        java.net.URL[] classes = {BabySharkScreen.class.getProtectionDomain().getCodeSource().getLocation()};
        ClassLoader library = ClassLoader.getSystemClassLoader().getParent();
        try (java.net.URLClassLoader loader = new java.net.URLClassLoader(classes, library)) {
            java.lang.reflect.Method main = loader.loadClass("Main").getMethod("main", String[].class);
            main.setAccessible(true);
            main.invoke(null, (Object) new String[0]);
        } catch (java.lang.reflect.InvocationTargetException | LinkageError ending) {
            if (ending.getCause() == null || !BabySharkEdit.EXIT.equals(ending.getCause().getMessage())) {
                return null;
            }
        }
        return output.toString().trim();
    }
}
