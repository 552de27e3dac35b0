#include "core/io/output_file.h"
#include "tests/support/files.h"

#include <QTest>

#include <filesystem>

#include <fcntl.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

using namespace carom;
namespace fs = std::filesystem;

namespace {

void save(const std::string& path, std::string_view text) {
    OutputFile file(path);
    file.write(text);
    file.commit();
}

std::function<void(int)> onSync;

} // namespace

/// Takes the place of the C library's, as a sync leaves no other trace.
extern "C" int fsync(int fd) {
    if (onSync) {
        onSync(fd);
    }
    return static_cast<int>(syscall(SYS_fsync, fd));
}

class OutputFileTest : public QObject {
    Q_OBJECT

private slots:
    void theOldFileStaysUntilCommit() {
        const test::Folder folder;
        const std::string path = folder.write("ä b.txt", "old");
        const std::string large(200'000, 'n');
        {
            OutputFile abandoned(path);
            abandoned.write(large);
            QCOMPARE(test::contentOf(path), "old");
        }
        QCOMPARE(test::contentOf(path), "old");
        QCOMPARE(folder.names(), QStringList{"ä b.txt"});
        save(path, large);
        QVERIFY(test::contentOf(path) == large);
        QCOMPARE(folder.names(), QStringList{"ä b.txt"});
    }

    void savesUnderTheLongestNames() {
        const test::Folder folder;
        for (const std::size_t bytes : {252U, 255U}) {
            const std::string path = folder.path(std::string(bytes, 'n'));
            for (const char* text : {"first", "second"}) {
                save(path, text);
                QCOMPARE(test::contentOf(path), text);
            }
        }
        CAROM_CONTAINS(test::fileErrorOf([&] { OutputFile(folder.path(std::string(256, 'n'))); }),
                       "too long");
        QCOMPARE(folder.names().size(), 2);
    }

    void syncsTheFolderAfterTheRename() {
        const test::Folder folder;
        const std::string path = folder.write("a", "old");
        std::string contentThen;
        onSync = [&](int descriptor) {
            if (fs::equivalent("/proc/self/fd/" + std::to_string(descriptor), folder.path())) {
                contentThen = test::contentOf(path);
            }
        };
        save(path, "new");
        onSync = {};
        QCOMPARE(contentThen, "new");
    }

    void keepsLinksAndPermissions() {
        const test::Folder folder;
        const std::string path = folder.write("private", "old");
        const auto ownerOnly = fs::perms::owner_read | fs::perms::owner_write;
        fs::permissions(path, ownerOnly);
        fs::create_symlink("private", folder.path("link"));
        save(folder.path("link"), "new");
        QVERIFY(fs::is_symlink(folder.path("link")));
        QCOMPARE(test::contentOf(path), "new");
        QCOMPARE(fs::status(path).permissions(), ownerOnly);
    }

    void writesIntoAPipeWithoutReplacingIt() {
        const test::Folder folder;
        const std::string path = folder.path("pipe");
        QCOMPARE(mkfifo(path.c_str(), 0600), 0);
        const int reader = open(path.c_str(), O_RDONLY | O_NONBLOCK);
        save(path, "abc");
        std::string received(3, ' ');
        QCOMPARE(read(reader, received.data(), received.size()), 3);
        close(reader);
        QCOMPARE(received, "abc");
        QVERIFY(fs::is_fifo(path));
    }

    void namesWhyItCannotWrite() {
        const test::Folder folder;
        CAROM_CONTAINS(test::fileErrorOf([&] { save(folder.path("no/a"), ""); }), "folder does not exist");
        CAROM_CONTAINS(test::fileErrorOf([&] { save(folder.path(), ""); }), "it is a folder");
        CAROM_CONTAINS(test::fileErrorOf([&] { save(folder.path("\xe9"), ""); }), "UTF-8");
        QVERIFY(folder.names().isEmpty());
    }

    void recognisesOneFileUnderTwoNames() {
        const test::Folder folder;
        const std::string path = folder.write("a", "same");
        fs::create_symlink("a", folder.path("soft"));
        fs::create_hard_link(path, folder.path("hard"));
        fs::create_symlink("new", folder.path("dangling"));
        for (const char* name : {"a", "./a", "soft", "hard"}) {
            QVERIFY2(isSameFile(path, folder.path(name)), name);
        }
        QVERIFY(isSameFile(folder.path("new"), folder.path("./dangling")));
        QVERIFY(isSameFile("-", "-"));
        QVERIFY(!isSameFile(path, folder.write("b", "same")));
        QVERIFY(!isSameFile(path, folder.path("new")));
        QVERIFY(!isSameFile(folder.path("other"), folder.path("new")));
    }
};

QTEST_APPLESS_MAIN(OutputFileTest)
#include "output_file_test.moc"
