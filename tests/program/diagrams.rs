//! `damier diagram`.

use crate::support::{Home, Image};

/// How bright the middle of the square in `column` and `row` is, in a PNG file.
fn brightness(home: &Home, name: &str, column: usize, row: usize) -> u8 {
    let image = Image::from_png(&std::fs::read(home.path().join(name)).unwrap());
    image.pixels[(85 + 100 * row) * image.width + 85 + 100 * column][1]
}

#[test]
fn a_png_shows_the_position_from_either_side() {
    let home = Home::new();
    let args = ["diagram", "dames", "--fen", "W:W46:B5", "--output"];
    home.run(&[&args[..], &["a.png"]].concat(), "").succeeded();
    home.run(&[&args[..], &["b.PNG", "--flip"]].concat(), "").succeeded();
    assert!(brightness(&home, "a.png", 0, 9) > 190 && brightness(&home, "a.png", 9, 0) < 100);
    assert!(brightness(&home, "b.PNG", 0, 9) < 100 && brightness(&home, "b.PNG", 9, 0) > 190);
}

#[test]
fn an_svg_follows_the_theme() {
    let home = Home::new();
    let [wood, ocean] = ["wood", "ocean"].map(|theme| {
        home.run(&["diagram", "chess", "--theme", theme, "--output", "a.svg"], "").succeeded();
        std::fs::read_to_string(home.path().join("a.svg")).unwrap()
    });
    assert!(wood.starts_with("<svg xmlns=") && wood.ends_with("</svg>\n"));
    assert_ne!(wood, ocean);
}

#[test]
fn a_fault_is_named_and_an_old_file_is_kept() {
    let home = Home::new();
    let old = home.write("old.svg", "old");
    for (args, cause) in [
        (&["--output", "a.gif"][..], "a.gif must end in .svg or .png"),
        (&["--output", "old.svg", "--fen", "nonsense"], "position"),
        (&["--output", "old.svg/a.png"], "cannot be written"),
    ] {
        let output = home.run(&[&["diagram", "chess"], args].concat(), "");
        assert_eq!(output.status, 1);
        assert!(output.stderr.contains(cause), "{}", output.stderr);
    }
    assert_eq!(std::fs::read_to_string(old).unwrap(), "old");
}

/// Each command that writes where it is told to, with a name for its file.
const WRITERS: [(&[&str], &str); 3] = [
    (&["diagram", "chess"], "a.png"),
    (&["diagram", "draughts"], "a.svg"),
    (&["worksheet", "chess", "--count", "1"], "a.html"),
];

#[test]
fn only_damiers_own_unchanged_output_is_replaced_unless_it_is_forced() {
    for (command, name) in WRITERS {
        let home = Home::new();
        let run = |more: &[&str]| home.run(&[command, &["-o", name], more].concat(), "");
        let path = home.path().join(name);
        run(&[]).succeeded();
        run(&["--theme", "ocean"]).succeeded();
        let mut edited = std::fs::read(&path).unwrap();
        edited[200] ^= 1;
        for other in [&b"1. e4 e5 *\n"[..], b"", &edited] {
            home.write(name, other);
            let refused = run(&[]);
            assert!(refused.status == 1 && refused.stderr.contains("--force"), "{name}");
            assert_eq!(std::fs::read(&path).unwrap(), other);
            run(&["--force"]).succeeded();
            assert_ne!(std::fs::read(&path).unwrap(), other);
        }
        let mut permissions = path.metadata().unwrap().permissions();
        permissions.set_readonly(true);
        std::fs::set_permissions(&path, permissions).unwrap();
        assert!(run(&[]).stderr.contains("is read-only"), "{name}");
    }
}

#[cfg(unix)]
#[test]
fn a_pipe_and_a_link_to_a_users_file_are_left_as_they_are() {
    use std::os::unix::fs::{FileTypeExt, symlink};
    for (command, name) in WRITERS {
        let home = Home::new();
        let run = |more: &[&str]| home.run(&[command, &["-o", name], more].concat(), "");
        let (path, club) = (home.path().join(name), home.write("club.pgn", "1. e4 *"));
        symlink(&club, &path).unwrap();
        assert_eq!(run(&[]).status, 1);
        assert_eq!(std::fs::read_to_string(&club).unwrap(), "1. e4 *");

        std::fs::remove_file(&path).unwrap();
        assert!(std::process::Command::new("mkfifo").arg(&path).status().unwrap().success());
        assert_eq!(run(&[]).status, 1);
        let piped = std::thread::scope(|scope| {
            let reader = scope.spawn(|| std::fs::read(&path).unwrap());
            run(&["--force"]).succeeded();
            reader.join().unwrap()
        });
        assert!(piped.len() > 1000 && path.metadata().unwrap().file_type().is_fifo());
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_long_worksheet_is_larger_than_the_memory_that_writes_it() {
    let home = Home::new();
    let script = "ulimit -d 16384; \"$0\" worksheet draughts --rating 1500 --count 240 -o a.html; echo status $?";
    home.start_script(&format!("echo begun; {script}")).wait_for("status 0");
    assert!(std::fs::metadata(home.path().join("a.html")).unwrap().len() > 16 << 20);
}
