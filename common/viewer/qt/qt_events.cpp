#include "common/viewer/qt/qt_events.hpp"

#include <QtCore/QCoreApplication>
#include <QtCore/QTimer>
#include <QtGui/QGuiApplication>
#include <QtGui/QKeyEvent>
#include <QtGui/QWindow>
#include <cstdlib>
#include <iostream>

namespace rasterlab {
namespace {

class InputFilter : public QObject {
public:
    explicit InputFilter(std::vector<Input>& inputs) : inputs_(inputs) {}

    bool eventFilter(QObject* /*receiver*/, QEvent* event) override {
        if (event->type() == QEvent::KeyPress) {
            const int key = static_cast<QKeyEvent*>(event)->key();
            const int unless_escape = key == Qt::Key_Tab ? kTabKey : key;
            inputs_.push_back({.key = key == Qt::Key_Escape ? kEscapeKey : unless_escape});
            return true;
        }
        if (event->type() == QEvent::Wheel) {
            const auto eighths =
                static_cast<float>(static_cast<QWheelEvent*>(event)->angleDelta().y());
            inputs_.push_back({.kind = Input::Kind::wheel, .dy = eighths / 120});
            return true;
        }
        was_resized = was_resized || event->type() == QEvent::Resize;
        was_closed = was_closed || event->type() == QEvent::Close;
        return event->type() == QEvent::ContextMenu;
    }

    bool was_closed = false;
    bool was_resized = false;

private:
    std::vector<Input>& inputs_;
};

}  // namespace

void exit_if_qt_cannot_start(const std::string& message) {
    static std::string farewell;
    farewell = message;
    qInstallMessageHandler([](QtMsgType type, const QMessageLogContext&, const QString& text) {
        if (type == QtFatalMsg) {
            const bool is_display = text.contains("platform plugin");
            std::cerr << "error: " << (is_display ? farewell : text.toStdString()) << "\n";
            std::_Exit(2);
        }
    });
}

cv::Size qt_window_size() {
    for (const QWindow* window : QGuiApplication::topLevelWindows()) {
        if (window->isVisible()) {
            return {window->width(), window->height()};
        }
    }
    return {};
}

bool wait_for_qt_input(std::chrono::milliseconds patience, std::vector<Input>& inputs) {
    InputFilter filter(inputs);
    QCoreApplication::instance()->installEventFilter(&filter);
    QTimer timer;
    timer.setSingleShot(true);
    timer.start(patience);
    while (inputs.empty() && timer.isActive() && !filter.was_closed && !filter.was_resized) {
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
    return !filter.was_closed;
}

}  // namespace rasterlab
