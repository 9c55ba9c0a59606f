#pragma once

#include "common/grader/source/outline/outline.hpp"

namespace rasterlab::outline {

/// Reads one function. read_statements.cpp and read_expressions.cpp each have a part of it.
class Reader {
public:
    explicit Reader(Function& function) : function_(function), code_(function.source->code) {}

    void read();

private:
    struct Unreadable {};
    using Reading = std::function<const Piece*()>;

    // read_statements.cpp
    const Piece* add(Piece piece, size_t first_token);
    /// What `reading` makes of the tokens up to `end`, or `other` if it does not take just those.
    const Piece* up_to(size_t end, const Reading& reading);
    size_t closer() const;
    size_t next_of(std::string_view symbol) const;
    const Piece* statement();
    const Piece* block();
    const Piece* loop();
    const Piece* simple_statement();
    std::optional<Spelled> declared_type();
    const Piece* variable(const Spelled& type);

    // read_expressions.cpp
    std::string_view peek(size_t ahead = 0) const;
    std::string_view next_operator() const;
    void skip_template_arguments();
    const Piece* expression(int least_precedence = 0);
    const Piece* unary();
    const Piece* postfix();
    const Piece* primary();
    /// Between the bracket that is next and its partner.
    Pieces items();

    Function& function_;
    const Lexed& code_;
    size_t at_ = 0;
    size_t end_ = 0;
    int depth_ = 0;
};

}  // namespace rasterlab::outline
