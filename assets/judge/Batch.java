package baby_shark_judge;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.FileInputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;

/**
 * Runs a solution on the board beside each of the given folders, with its classes loaded afresh each time.
 *
 * <p>Usage: Batch CLASSES MAIN_CLASS MILLISECONDS FOLDER... For each run that ends well in that time
 * it prints the microseconds, and it stops at the first that does not.
 */
public final class Batch implements Runnable {
    private static final int MOST_OUTPUT = 1 << 20;

    private final URL classes;
    private final String mainClass;
    private volatile boolean hasEndedWell;

    private Batch(URL classes, String mainClass) {
        this.classes = classes;
        this.mainClass = mainClass;
    }

    public static void main(String[] arguments) throws Exception {
        URL classes = new File(arguments[0]).toURI().toURL();
        long milliseconds = Long.parseLong(arguments[2]);
        PrintStream report = System.out;
        for (int place = 3; place < arguments.length; place++) {
            long started = System.nanoTime();
            if (!new Batch(classes, arguments[1]).runIn(arguments[place], milliseconds)) {
                break;
            }
            report.println((System.nanoTime() - started) / 1000);
        }
        // A run that is out of time is still going.
        Runtime.getRuntime().halt(0);
    }

    private boolean runIn(String folder, long milliseconds) throws Exception {
        ByteArrayOutputStream output = new ByteArrayOutputStream();
        ByteArrayOutputStream errors = new ByteArrayOutputStream();
        try (InputStream input = new FileInputStream(folder.concat(".in"))) {
            System.setIn(new BufferedInputStream(input));
            System.setOut(likeStandardOutput(output));
            System.setErr(likeStandardOutput(errors));
            Thread thread = new Thread(this, "main");
            thread.start();
            thread.join(milliseconds);
        }
        if (!hasEndedWell || output.size() + errors.size() > MOST_OUTPUT) {
            return false;
        }
        Files.write(new File(folder.concat(".out")).toPath(), output.toByteArray());
        return true;
    }

    /** What a program fails to flush is lost here too. */
    private static PrintStream likeStandardOutput(OutputStream sink) {
        return new PrintStream(new BufferedOutputStream(sink, 128), true);
    }

    @Override
    public void run() {
        ClassLoader library = ClassLoader.getSystemClassLoader().getParent();
        try (URLClassLoader loader = new URLClassLoader(new URL[] {classes}, library)) {
            Method main = loader.loadClass(mainClass).getMethod("main", String[].class);
            main.setAccessible(true);
            main.invoke(null, (Object) new String[0]);
            hasEndedWell = true;
        } catch (Exception failure) {
            hasEndedWell = false;
        }
    }
}
